package org.cws.dsl.ui;

import java.util.function.Consumer;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;

/** An action that is given what it does. */
public final class RunnableAction extends Action {
    private final Consumer<Boolean> work;

    private RunnableAction(String title, int style, Consumer<Boolean> work) {
        super(title, style);
        this.work = work;
    }

    public static IAction of(Runnable command) {
        return new RunnableAction(null, AS_UNSPECIFIED, checked -> command.run());
    }

    public static IAction toggle(String title, Consumer<Boolean> switched) {
        return new RunnableAction(title, AS_CHECK_BOX, switched);
    }

    @Override
    public void run() {
        work.accept(isChecked());
    }
}
