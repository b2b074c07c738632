package org.cws.dsl.ui.wizards;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.DefinitionNames;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.spi.Starter;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;

/** The buttons that choose what a new source starts with: a variant of a definition, or a kind of definition. */
final class TemplateChoice {
    private final List<DefinitionChoice> bases;
    private Optional<DefinitionChoice> base;
    private final List<Starter> starters = Formats.starters();
    private Starter chosen = starters.get(0);

    /** The first of the bases, if there are any, is chosen to begin with. */
    TemplateChoice(List<DefinitionChoice> bases) {
        this.bases = bases;
        base = bases.stream().findFirst();
    }

    void createControl(Composite parent, Runnable changed) {
        Group group = new Group(parent, SWT.NONE);
        group.setText("Start with");
        GridLayoutFactory.swtDefaults().numColumns(2).spacing(12, 6).applyTo(group);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(group);
        if (!bases.isEmpty()) {
            addVariant(group, changed);
        }
        for (Starter starter : starters) {
            Button button = new Button(group, SWT.RADIO);
            button.setText(Formats.named(starter.kind())
                    .map(format -> format.schema().noun())
                    .orElse(starter.kind().replace('-', ' ')));
            button.setSelection(starter == chosen && base.isEmpty());
            button.addListener(SWT.Selection, event -> {
                if (button.getSelection()) {
                    chosen = starter;
                    base = Optional.empty();
                    changed.run();
                }
            });
            Label help = new Label(group, SWT.WRAP);
            help.setText(starter.help());
            stretch(help);
        }
    }

    private void addVariant(Group group, Runnable changed) {
        Button button = new Button(group, SWT.RADIO);
        button.setText("a &variant of");
        button.setSelection(true);
        Combo choice = new Combo(group, SWT.READ_ONLY);
        bases.forEach(each -> choice.add(each.title() + " - "
                + SourceFiles.fileAt(each.file())
                        .map(file -> file.getFullPath().makeRelative().toString())
                        .orElse("")));
        choice.select(0);
        stretch(choice);
        Listener update = event -> {
            choice.setEnabled(button.getSelection());
            if (button.getSelection()) {
                base = Optional.of(bases.get(choice.getSelectionIndex()));
                changed.run();
            }
        };
        button.addListener(SWT.Selection, update);
        choice.addListener(SWT.Selection, update);
    }

    private static void stretch(Control control) {
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(440, SWT.DEFAULT)
                .applyTo(control);
    }

    /** The definition that the new one extends. */
    Optional<DefinitionChoice> base() {
        return base;
    }

    /** A source of the chosen kind that builds as it is. */
    byte[] content(String definition) {
        return chosen.text().apply(definition).getBytes(StandardCharsets.UTF_8);
    }

    /** The name of a definition after that of its project or file. */
    static String definitionName(String words) {
        return DefinitionNames.forFile(
                Path.of(words.replaceAll("[^\\p{L}\\p{N}_]", " ").strip() + ".cws"));
    }
}
