package org.cws.dsl.tests.docs;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;

/** Draws the classes of a metamodel and their references in Mermaid, so that the picture cannot fall behind the code. */
final class MetamodelDiagram {
    private MetamodelDiagram() {}

    static String of(EPackage metamodel) {
        StringBuilder diagram = new StringBuilder("```mermaid\nclassDiagram\n  direction LR\n");
        for (EClassifier classifier : metamodel.getEClassifiers()) {
            if (classifier instanceof EClass type) {
                type.getESuperTypes()
                        .forEach(
                                parent -> diagram.append("  %s <|-- %s\n".formatted(parent.getName(), type.getName())));
                type.getEReferences().stream()
                        .filter(reference -> !reference.isDerived() && !reference.isContainer())
                        .forEach(reference -> diagram.append(arrow(reference)));
            }
        }
        return diagram + "```\n";
    }

    private static String arrow(EReference reference) {
        return "  %s %s %s%s : %s\n"
                .formatted(
                        reference.getEContainingClass().getName(),
                        reference.isContainment() ? "*--" : "-->",
                        reference.isMany() ? "\"*\" " : "",
                        reference.getEReferenceType().getName(),
                        reference.getName());
    }
}
