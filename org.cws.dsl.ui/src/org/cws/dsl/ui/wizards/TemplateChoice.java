package org.cws.dsl.ui.wizards;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.cws.dsl.compiler.DefinitionNames;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.tools.GameFormat;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Label;

/** The buttons that choose which kind of definition a new source starts with. */
final class TemplateChoice {
    private GameFormat<?> chosen = Formats.ALL.get(0);

    void createControl(Composite parent) {
        Group group = new Group(parent, SWT.NONE);
        group.setText("Start with");
        GridLayoutFactory.swtDefaults().numColumns(2).spacing(12, 6).applyTo(group);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(group);
        for (GameFormat<?> format : Formats.ALL) {
            Button button = new Button(group, SWT.RADIO);
            button.setText(format.schema().keyword());
            button.setSelection(format == chosen);
            button.addListener(SWT.Selection, event -> chosen = button.getSelection() ? format : chosen);
            Label help = new Label(group, SWT.WRAP);
            help.setText(format.schema().help());
            GridDataFactory.fillDefaults()
                    .align(SWT.FILL, SWT.CENTER)
                    .grab(true, false)
                    .hint(440, SWT.DEFAULT)
                    .applyTo(help);
        }
    }

    /** A source that builds as it is. */
    byte[] content(String definition) {
        return chosen.starter(definition).getBytes(StandardCharsets.UTF_8);
    }

    /** The name of a definition after that of its project or file. */
    static String definitionName(String words) {
        return DefinitionNames.forFile(
                Path.of(words.replaceAll("[^\\p{L}\\p{N}_]", " ").strip() + ".cws"));
    }
}
