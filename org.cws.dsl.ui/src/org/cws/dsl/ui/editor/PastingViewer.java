package org.cws.dsl.ui.editor;

import org.cws.dsl.tools.sheets.SheetPaste;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.source.IOverviewRuler;
import org.eclipse.jface.text.source.IVerticalRuler;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.widgets.Composite;

/** Makes statements of cells that are pasted from a spreadsheet, before their tabs are turned into spaces. */
final class PastingViewer extends ProjectionViewer {
    PastingViewer(Composite parent, IVerticalRuler ruler, IOverviewRuler overview, boolean showsOverview, int styles) {
        super(parent, ruler, overview, showsOverview, styles);
    }

    @Override
    protected void customizeDocumentCommand(DocumentCommand command) {
        if (command.doit && command.text != null && command.text.indexOf('\t') >= 0) {
            command.text = SheetPaste.statements(getDocument().get(), command.offset, command.text)
                    .orElse(command.text);
        }
        super.customizeDocumentCommand(command);
    }
}
