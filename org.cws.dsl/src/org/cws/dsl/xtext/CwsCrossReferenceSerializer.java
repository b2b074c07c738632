package org.cws.dsl.xtext;

import org.cws.dsl.cws.Statement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.serializer.diagnostic.ISerializationDiagnostic;
import org.eclipse.xtext.serializer.tokens.ICrossReferenceSerializer;

/** Writes a reference as its target's name. The stock one asks for a scope, which in turn needs the written text. */
public class CwsCrossReferenceSerializer implements ICrossReferenceSerializer {
    @Override
    public boolean isValid(
            EObject holder,
            CrossReference reference,
            EObject target,
            INode node,
            ISerializationDiagnostic.Acceptor errors) {
        return serializeCrossRef(holder, reference, target, node, errors) != null;
    }

    @Override
    public String serializeCrossRef(
            EObject holder,
            CrossReference reference,
            EObject target,
            INode node,
            ISerializationDiagnostic.Acceptor errors) {
        return target.eIsProxy() && node != null
                ? NodeModelUtils.getTokenText(node)
                : ((Statement) EcoreUtil.resolve(target, holder)).getName();
    }
}
