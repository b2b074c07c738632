package org.cws.dsl.ui.wizards;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.DefinitionNames;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.compiler.PackedDefinition;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tools.sheets.SheetImport;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.project.ExamplesProject;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Asks for the game's files, and for the project and name of their source. */
final class ImportPage extends WizardPage {
    private static final int TYPING_PAUSE = 200;
    private static final int LISTED_LINES = 4;
    private static final String USUAL_NAME = "Standard";
    private static final String USUAL_ENCODING = "As the game usually stores them";

    /** What a typed path holds, or why it holds nothing. */
    private record Found(String path, List<LegacyData.FileSet> sets, Optional<Path> lists, String flaw) {
        Found(String path, List<LegacyData.FileSet> sets, String flaw) {
            this(path, sets, Optional.empty(), flaw);
        }

        String offeredName() {
            return !sets.isEmpty() && sets.get(0) instanceof PackedDefinition packed
                    ? packed.ownName().orElseThrow()
                    : USUAL_NAME;
        }
    }

    private final IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    private final Optional<IProject> selected;
    private final Job search = Job.createSystem("Looking for game data", (ICoreRunnable) monitor -> search());
    private volatile String typed = "";
    private Found found = new Found("", List.of(), "");
    private Text from;
    private Text contents;
    private Combo project;
    private Text name;
    private Combo encoding;

    ImportPage(Optional<IProject> selected) {
        super("import");
        this.selected = selected;
        setTitle("Game Data");
        setDescription("Turn a game's own files into a .cws file. They are only read.");
        setPageComplete(false);
    }

    List<LegacyData.FileSet> sets() {
        return found.sets().stream().map(set -> set.in(encoding())).toList();
    }

    /** The spreadsheet of lists, if that is what was chosen. */
    Optional<Path> lists() {
        return found.lists();
    }

    Optional<Charset> encoding() {
        return Encodings.named(encoding.getText());
    }

    String definitionName() {
        return name.getText().strip();
    }

    IFile target() {
        return root.getProject(project.getText().strip()).getFile(definitionName() + ".cws");
    }

    @Override
    public void createControl(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(4).spacing(6, 8).applyTo(area);
        GridDataFactory wide =
                GridDataFactory.fillDefaults().grab(true, false).span(3, 1).hint(420, SWT.DEFAULT);

        new Label(area, SWT.NONE).setText("F&rom:");
        from = new Text(area, SWT.BORDER);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(from);
        PathField.addButton(from, "F&older...", () -> new DirectoryDialog(getShell()).open());
        PathField.addButton(from, "F&ile...", () -> new FileDialog(getShell(), SWT.OPEN).open());
        new Label(area, SWT.NONE);
        // A whole game has dozens of files, which must not push the other fields off the page.
        contents = new Text(area, SWT.READ_ONLY | SWT.MULTI | SWT.WRAP | SWT.V_SCROLL);
        wide.copy()
                .grab(true, true)
                .hint(420, LISTED_LINES * contents.getLineHeight())
                .applyTo(contents);

        new Label(area, SWT.NONE).setText("Into &project:");
        project = new Combo(area, SWT.DROP_DOWN);
        project.setItems(Arrays.stream(root.getProjects())
                .filter(IProject::isOpen)
                .map(IProject::getName)
                .toArray(String[]::new));
        // A newcomer has only the examples to select, and the game does not belong among them.
        project.setText(selected.map(IProject::getName)
                .filter(chosen -> !ExamplesProject.PROJECT.equals(chosen))
                .orElse("My Game"));
        project.setToolTipText("A project of this name is created if there is none.");
        wide.applyTo(project);

        new Label(area, SWT.NONE).setText("Na&me:");
        name = new Text(area, SWT.BORDER);
        name.setText(USUAL_NAME);
        wide.applyTo(name);

        new Label(area, SWT.NONE).setText("L&etters:");
        encoding = new Combo(area, SWT.DROP_DOWN);
        encoding.setItems(Encodings.COMMON.toArray(String[]::new));
        encoding.add(USUAL_ENCODING, 0);
        encoding.select(0);
        encoding.setToolTipText("Try another if accented letters come out wrong.");
        wide.applyTo(encoding);

        from.addModifyListener(event -> {
            typed = from.getText();
            setPageComplete(false);
            search.schedule(TYPING_PAUSE);
        });
        project.addModifyListener(event -> validate());
        name.addModifyListener(event -> validate());
        encoding.addModifyListener(event -> validate());
        setControl(area);
        validate();
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible) {
            from.setFocus();
        }
    }

    private void search() {
        Found result = find(typed);
        Background.inUi(() -> {
            if (!contents.isDisposed()) {
                if (definitionName().equals(found.offeredName())
                        && !definitionName().equals(result.offeredName())) {
                    name.setText(result.offeredName());
                }
                found = result;
                validate();
            }
        });
    }

    private static Found find(String text) {
        try {
            if (text.isBlank()) {
                return new Found(text, List.of(), "");
            }
            Path path = PathField.parse(text);
            if (!Files.exists(path)) {
                throw new FileFailure("read", path, new NoSuchFileException(text));
            }
            if (SheetImport.holdsLists(path, Optional.empty())) {
                return new Found(text, List.of(), Optional.of(path), "");
            }
            List<LegacyData.FileSet> sets = Formats.LEGACY.withCompanionsIn(List.of(path));
            return new Found(text, sets, sets.isEmpty() ? "There is nothing to import there." : "");
        } catch (FileFailure failure) {
            return new Found(text, List.of(), ErrorReporting.sentence(failure.getMessage()));
        }
    }

    private void validate() {
        List<String> files = Stream.concat(
                        found.sets().stream().flatMap(set -> set.fileNames().stream()),
                        found.lists().stream().map(file -> "lists in " + file.getFileName()))
                .distinct()
                .toList();
        contents.setText(
                files.isEmpty() ? "Choose " + Formats.LEGACY.kinds() + "." : "Found " + String.join(", ", files) + ".");
        Optional<String> flaw = flaw();
        setErrorMessage(flaw.orElse(null));
        setPageComplete(flaw.isEmpty() && !files.isEmpty() && found.path().equals(typed));
    }

    private Optional<String> flaw() {
        IStatus projectName = root.getWorkspace().validateName(project.getText().strip(), IResource.PROJECT);
        Optional<String> nameFlaw = DefinitionNames.flaw(definitionName());
        if (!found.flaw().isEmpty()) {
            return Optional.of(found.flaw());
        } else if (!projectName.isOK()) {
            return Optional.of(projectName.getMessage());
        } else if (!USUAL_ENCODING.equals(encoding.getText())
                && Encodings.named(encoding.getText()).isEmpty()) {
            return Optional.of(ErrorReporting.sentence(Encodings.unknown(encoding.getText())));
        } else if (nameFlaw.isPresent()) {
            return nameFlaw.map(ErrorReporting::sentence);
        } else if (!SourceFinder.isSource(Path.of(target().getName()))) {
            return Optional.of("The game keeps its high scores in HISCORE.CWS; choose another name.");
        }
        return target().exists()
                ? Optional.of(target().getName() + " is already in that project; choose another name.")
                : Optional.empty();
    }
}
