package org.cws.dsl.xtext;

import org.cws.dsl.syntax.Names;
import org.eclipse.xtext.naming.IQualifiedNameConverter;
import org.eclipse.xtext.naming.QualifiedName;

/** Takes an accent for the same whether it was typed as one character or as two, as the compiler does. */
public class CwsQualifiedNameConverter extends IQualifiedNameConverter.DefaultImpl {
    @Override
    public QualifiedName toQualifiedName(String written) {
        return super.toQualifiedName(Names.normalized(written));
    }
}
