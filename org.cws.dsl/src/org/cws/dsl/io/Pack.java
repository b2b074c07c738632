package org.cws.dsl.io;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Wording;

/**
 * A mod in one zip file. Its last entry is a manifest, which names the definition and holds a digest of each other file.
 *
 * @param source the entry that declares the definition
 */
public record Pack(String definition, String source, List<OutputFile> files) {
    /** The folder of the sources, which use each other by their bare names. */
    public static final String SOURCES = "source/";

    private static final String MANIFEST = "cws-pack.txt";
    private static final String HEADING = "cws-pack 1";
    private static final Pattern DEFINITION = Pattern.compile("definition (\\S+) in (.+)");
    private static final Pattern DIGEST = Pattern.compile("(\\p{XDigit}{64})  (.+)");

    /** Whether a file is a pack by its name. */
    public static boolean isPack(Path file) {
        return FileNames.hasExtension(file, "zip") && !Files.isDirectory(file);
    }

    /** Fails on a file that is no pack, or is damaged, too large, or names a path outside itself. */
    public static Pack read(Path file) throws FileFailure {
        Map<String, byte[]> entries = withoutOuterFolders(ZipArchive.read(file));
        if (!entries.containsKey(MANIFEST)) {
            throw new FileFailure(file + " is no pack, as it has no " + MANIFEST
                    + " of its own; unpack it, and name the .cws file or the folder of data files in it");
        }
        List<String> lines = new String(entries.get(MANIFEST), StandardCharsets.UTF_8)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        Matcher definition = DEFINITION.matcher(lines.size() > 1 ? lines.get(1) : "");
        if (!definition.matches() || !HEADING.equals(lines.get(0))) {
            throw new FileFailure(MANIFEST + " in " + file + " is damaged, or from a later version of cws");
        }
        List<OutputFile> files = MoreLists.mapped(lines.subList(2, lines.size()), line -> listed(line, entries, file));
        Pack pack = new Pack(definition.group(1), definition.group(2), files);
        if (pack.sources().stream().noneMatch(source -> source.name().equals(pack.source()))) {
            throw ZipArchive.damaged(file, "it lacks the file " + Wording.quoted(pack.source()));
        }
        return pack;
    }

    public List<OutputFile> sources() {
        return files.stream()
                .filter(file -> file.name().startsWith(SOURCES) && file.name().indexOf('/', SOURCES.length()) < 0)
                .toList();
    }

    /** Writes only what can be read back. */
    public void write(Path file, Overwriting overwriting, EarlierOutput earlier) throws FileFailure {
        byte[] zip = bytes();
        if (files.size() >= Limits.PACK_FILES || zip.length > Limits.PACK_BYTES) {
            throw ZipArchive.tooLarge(file);
        }
        overwriting.write(file, zip, earlier);
    }

    /** The zip file, which is the same for the same pack. */
    public byte[] bytes() {
        StringBuilder manifest = new StringBuilder(HEADING + "\ndefinition " + definition + " in " + source + "\n");
        files.forEach(entry -> manifest.append(DigestUtils.sha256Hex(entry.bytes()))
                .append("  ")
                .append(entry.name())
                .append('\n'));
        return ZipArchive.bytes(
                MoreLists.concat(files, List.of(OutputFile.windowsText(MANIFEST, manifest, StandardCharsets.UTF_8))));
    }

    /** A pack that was unpacked and zipped again lies in a folder, beside what the system added, such as __MACOSX. */
    private static Map<String, byte[]> withoutOuterFolders(Map<String, byte[]> entries) {
        List<String> manifests = entries.keySet().stream()
                .filter(name -> name.endsWith("/" + MANIFEST))
                .toList();
        if (entries.containsKey(MANIFEST) || manifests.size() != 1) {
            return entries;
        }
        String folder = manifests.get(0).substring(0, manifests.get(0).length() - MANIFEST.length());
        Map<String, byte[]> inside = new HashMap<>();
        entries.forEach((name, bytes) -> {
            if (name.startsWith(folder)) {
                inside.put(name.substring(folder.length()), bytes);
            }
        });
        return inside;
    }

    /** Each entry may be listed once. */
    private static OutputFile listed(String line, Map<String, byte[]> entries, Path file) throws FileFailure {
        Matcher listed = DIGEST.matcher(line);
        if (!listed.matches()) {
            throw ZipArchive.damaged(file, MANIFEST + " in it is spoilt");
        }
        byte[] bytes = entries.remove(listed.group(2));
        if (bytes == null || !DigestUtils.sha256Hex(bytes).equals(listed.group(1))) {
            throw ZipArchive.damaged(
                    file,
                    Wording.quoted(listed.group(2))
                            + (bytes == null ? " is missing from it" : " in it has been changed"));
        }
        return new OutputFile(listed.group(2), bytes);
    }
}
