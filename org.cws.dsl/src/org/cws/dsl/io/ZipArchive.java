package org.cws.dsl.io;

import com.google.common.hash.Hashing;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.cws.dsl.text.Wording;

/** Reads a small zip file into memory, whole or not at all, and writes one that is the same on every system. */
final class ZipArchive {
    /** Any fixed time will do that is after 1980, where a zip file's calendar begins. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private ZipArchive() {}

    /** The files are stored as they are, since two systems' compressors may give different bytes. */
    static byte[] bytes(List<OutputFile> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (OutputFile file : files) {
                ZipEntry entry = new ZipEntry(file.name());
                entry.setMethod(ZipEntry.STORED);
                entry.setTimeLocal(TIME);
                entry.setSize(file.bytes().length);
                entry.setCrc(checksum(file.bytes()));
                zip.putNextEntry(entry);
                zip.write(file.bytes());
            }
        } catch (IOException cause) {
            throw new IllegalStateException("two files of a zip file have one name", cause);
        }
        return bytes.toByteArray();
    }

    /** Each file by its name. The sizes that the zip file declares are not trusted. */
    static Map<String, byte[]> read(Path file) throws FileFailure {
        try {
            if (Files.size(file) > 2L * Limits.PACK_BYTES) {
                throw tooLarge(file);
            }
            try (ZipFile zip = new ZipFile(file.toFile())) {
                return read(file, zip);
            }
        } catch (ZipException | EOFException | IllegalArgumentException damage) {
            throw damaged(file, "it is no whole zip file");
        } catch (IOException cause) {
            throw new FileFailure("read", file, cause);
        }
    }

    static FileFailure damaged(Path file, String sign) {
        return new FileFailure(file + " is damaged: " + sign + "; get it again from its author");
    }

    private static Map<String, byte[]> read(Path file, ZipFile zip) throws IOException, FileFailure {
        if (zip.size() > Limits.PACK_FILES) {
            throw tooLarge(file);
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        int room = Limits.PACK_BYTES;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            String name = entry.getName().replaceFirst("/$", "");
            if (FileNames.flawOfPath(name).isPresent()) {
                throw new FileFailure(file + " is refused: the path " + Wording.quoted(name)
                        + " in it leads outside the pack, or cannot be a file's");
            }
            byte[] bytes;
            try (InputStream in = zip.getInputStream(entry)) {
                bytes = in.readNBytes(room + 1);
            }
            room -= bytes.length;
            if (room < 0) {
                throw tooLarge(file);
            } else if (checksum(bytes) != entry.getCrc() || files.put(name, bytes) != null) {
                throw damaged(file, Wording.quoted(name) + " in it is spoilt");
            }
        }
        return files;
    }

    static FileFailure tooLarge(Path file) {
        return new FileFailure(file + " is too large: a pack holds at most " + Limits.PACK_FILES + " files and "
                + (Limits.PACK_BYTES >> 20) + " MB");
    }

    private static long checksum(byte[] bytes) {
        return Hashing.crc32().hashBytes(bytes).padToLong();
    }
}
