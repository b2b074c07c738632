package org.cws.dsl.syntax;

import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.nodemodel.INode;

/** Leaves values as written, because only a property's description knows their unit and range. */
public final class VerbatimValues implements IValueConverterService {
    @Override
    public Object toValue(String text, String rule, INode node) {
        return text;
    }

    @Override
    public String toString(Object value, String rule) {
        return String.valueOf(value);
    }
}
