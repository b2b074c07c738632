package org.cws.dsl.ui.preview;

import java.nio.file.Path;

/** Where the caret of the active editor is. */
record EditorCaret(Path path, int offset) {}
