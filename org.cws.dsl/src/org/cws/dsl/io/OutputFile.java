package org.cws.dsl.io;

import java.nio.charset.Charset;

/**
 * A generated file.
 *
 * @param name its path within the definition's folder, with / between folders
 */
public record OutputFile(String name, byte[] bytes) {
    public static OutputFile text(String name, CharSequence content, Charset charset) {
        return new OutputFile(name, content.toString().getBytes(charset));
    }

    /** Text for a game: with CR LF line ends, whatever this system uses. */
    public static OutputFile windowsText(String name, CharSequence content, Charset charset) {
        return text(name, content.toString().replace("\r\n", "\n").replace("\n", "\r\n"), charset);
    }
}
