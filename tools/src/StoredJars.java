import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * Rewrites the jars under a folder without compression. A zip of them is then smaller, since it compresses across their
 * many small entries.
 */
public final class StoredJars {
    private StoredJars() {}

    public static void main(String[] arguments) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
            for (Path jar :
                    files.filter(file -> file.toString().endsWith(".jar")).toList()) {
                // The signature of another project's bundle covers the bytes of the jars inside it.
                boolean ours = jar.getFileName().toString().startsWith("org.cws.");
                Files.write(jar, stored(Files.readAllBytes(jar), ours));
            }
        }
    }

    private static byte[] stored(byte[] jar, boolean innerJarsToo) throws IOException {
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(jar));
                ZipOutputStream out = new ZipOutputStream(result)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] content = in.readAllBytes();
                if (innerJarsToo && entry.getName().endsWith(".jar")) {
                    content = stored(content, false);
                }
                out.putNextEntry(storedEntry(entry, content));
                out.write(content);
            }
        }
        return result.toByteArray();
    }

    private static ZipEntry storedEntry(ZipEntry original, byte[] content) {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        ZipEntry entry = new ZipEntry(original.getName());
        entry.setMethod(ZipEntry.STORED);
        entry.setTime(original.getTime());
        entry.setSize(content.length);
        entry.setCrc(checksum.getValue());
        return entry;
    }
}
