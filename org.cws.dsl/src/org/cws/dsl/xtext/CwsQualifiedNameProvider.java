package org.cws.dsl.xtext;

import org.cws.dsl.cws.CwsPackage;
import org.cws.dsl.cws.Removal;
import org.cws.dsl.cws.Statement;
import org.cws.dsl.cws.Text;
import org.cws.dsl.cws.Word;
import org.cws.dsl.syntax.GrammarRules;
import org.cws.dsl.syntax.Names;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.naming.QualifiedName;

/** A declaration goes by its name, and an element by the way to it: Sumter.union.Grant. */
public class CwsQualifiedNameProvider extends IQualifiedNameProvider.AbstractImpl {
    @Override
    public QualifiedName getFullyQualifiedName(EObject object) {
        if (object.eContainingFeature() == CwsPackage.Literals.STATEMENT__OTHERS) {
            QualifiedName first = getFullyQualifiedName(object.eContainer());
            return first == null
                    ? null
                    : first.skipLast(1)
                            .append(Names.normalized(
                                    object instanceof Word word ? word.getText() : ((Text) object).getText()));
        }
        boolean declares =
                object instanceof Statement statement && statement.getName() != null && !(object instanceof Removal);
        return declares ? wayTo((Statement) object) : null;
    }

    private static QualifiedName wayTo(Statement statement) {
        Statement holder = EcoreUtil2.getContainerOfType(statement.eContainer(), Statement.class);
        String step = statement.getName() == null
                ? GrammarRules.keywordOf(statement).orElse("")
                : Names.normalized(statement.getName());
        return holder == null ? QualifiedName.create(step) : wayTo(holder).append(step);
    }
}
