package org.cws.dsl.install;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;

/** What the installs since the last restore have changed in a game. It is stored as text, with a line for each change. */
final class Ledger {
    /** In place of a digest: there is no such file. */
    static final String ABSENT = "absent";
    /** In place of an original's digest: its copy was lost before there was a ledger. */
    static final String UNKNOWN = "unknown";

    private static final String HEADING = "cws-originals 2";
    private static final Pattern FILE = Pattern.compile("(installed|unfinished) (\\w+) ([\\w,]+) (.+)");
    private static final Pattern FOLDER = Pattern.compile("created (.+)");
    private static final Pattern OWNER = Pattern.compile("owner ([^\t]+)\t(.+)");

    /**
     * One of the game's files.
     *
     * @param original the digest of what it held before the first install
     * @param installed the digests of what an install may have left in it
     * @param unfinished whether an install or restore has begun to change it, and has not ended
     */
    record Entry(String name, String original, List<String> installed, boolean unfinished) {
        boolean explains(String digest) {
            return original.equals(digest) || installed.contains(digest);
        }
    }

    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Set<String> folders = new TreeSet<>();
    private final Map<String, String> owners = new TreeMap<>();

    static String digest(Optional<byte[]> content) {
        return content.map(DigestUtils::sha256Hex).orElse(ABSENT);
    }

    static Ledger parse(Path path, byte[] bytes) throws FileFailure {
        List<String> lines = new String(bytes, StandardCharsets.UTF_8).lines().toList();
        if (lines.isEmpty() || !HEADING.equals(lines.get(0))) {
            throw damaged(path, 1);
        }
        Ledger ledger = new Ledger();
        for (int index = 1; index < lines.size(); index++) {
            Matcher file = FILE.matcher(lines.get(index));
            Matcher folder = FOLDER.matcher(lines.get(index));
            Matcher owner = OWNER.matcher(lines.get(index));
            if (file.matches() && FileNames.flawOfPath(file.group(4)).isEmpty()) {
                ledger.put(new Entry(
                        file.group(4),
                        file.group(2),
                        List.of(file.group(3).split(",")),
                        "unfinished".equals(file.group(1))));
            } else if (folder.matches() && FileNames.flawOfPath(folder.group(1)).isEmpty()) {
                ledger.folders.add(folder.group(1));
            } else if (owner.matches()) {
                ledger.owners.put(owner.group(1), owner.group(2));
            } else {
                throw damaged(path, index + 1);
            }
        }
        return ledger;
    }

    byte[] bytes() {
        StringBuilder text = new StringBuilder(HEADING + "\n");
        for (Entry entry : entries.values()) {
            String state = entry.unfinished() ? "unfinished" : "installed";
            String digests = String.join(",", entry.installed());
            text.append(String.join(" ", state, entry.original(), digests, entry.name()))
                    .append('\n');
        }
        folders.forEach(folder -> text.append("created ").append(folder).append('\n'));
        owners.forEach((folder, owner) -> text.append("owner " + folder + "\t" + owner + "\n"));
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    Collection<Entry> entries() {
        return List.copyOf(entries.values());
    }

    Optional<Entry> find(String name) {
        return Optional.ofNullable(entries.get(FileNames.folded(name)));
    }

    /** Whether the game had no such file until an install. */
    boolean isAdded(String name) {
        return find(name).filter(entry -> ABSENT.equals(entry.original())).isPresent();
    }

    void put(Entry entry) {
        entries.put(FileNames.folded(entry.name()), entry);
    }

    /** The folders that installs have created. */
    Set<String> folders() {
        return folders;
    }

    /** The definition that an install last put into a folder of its own. Release 0.2.0 did not note it. */
    Optional<String> ownerOf(String folder) {
        return Optional.ofNullable(owners.get(FileNames.folded(folder)));
    }

    void setOwner(String folder, String owner) {
        owners.put(FileNames.folded(folder), owner.replaceAll("\\R", " "));
    }

    List<String> unfinished() {
        return entries.values().stream()
                .filter(Entry::unfinished)
                .map(Entry::name)
                .toList();
    }

    private static FileFailure damaged(Path path, int line) {
        return new FileFailure("line " + line + " of " + path
                + " is damaged, or from a later version of cws; delete that file to go by the copies beside it");
    }
}
