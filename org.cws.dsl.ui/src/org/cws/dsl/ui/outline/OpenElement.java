package org.cws.dsl.ui.outline;

import java.util.Optional;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ide.reading.Symbol;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;

/** Goes to a declaration or an element of any source, by its name. */
public final class OpenElement extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
        Background.run("Finding the names in CWS files", monitor -> {
                    LanguageService services = LiveSources.services();
                    return OutlineNode.of(SourceFiles.all().stream()
                            .takeWhile(source -> !monitor.isCanceled())
                            .flatMap(source -> services.outline(source).stream())
                            .filter(symbol -> symbol.kind() != Symbol.Kind.USE)
                            .toList());
                })
                .ifPresent(entries -> new SymbolPopup(shell, entries, true, Optional.empty()).open());
        return null;
    }
}
