package org.cws.dsl.sheet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.cws.dsl.io.Limits;
import org.cws.dsl.text.Wording;

/** Guarantees that an .xlsx file unpacks to little, whatever sizes it declares. */
final class ZipLimits {
    private static final int MOST_PARTS = 1000;
    private static final Pattern STREAMED =
            Pattern.compile("(?i).*/(worksheets/[^/]*|sharedStrings\\.xml|calcChain\\.xml|media/.*|drawings/[^/]*)");

    private ZipLimits() {}

    static void check(Path file) throws UnreadableTable {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            if (zip.size() > MOST_PARTS) {
                throw UnreadableTable.tooLarge("has more than the limit of " + MOST_PARTS + " parts");
            }
            long total = 0;
            for (ZipEntry entry : Collections.list(zip.entries())) {
                long size = unpackedSize(zip, entry, Limits.WORKBOOK_UNPACKED_BYTES - total);
                total += size;
                if (total > Limits.WORKBOOK_UNPACKED_BYTES) {
                    throw UnreadableTable.tooLarge(
                            "unpacks to more than the limit of " + (Limits.WORKBOOK_UNPACKED_BYTES >> 20) + " MB");
                } else if (size > Limits.WORKBOOK_PART_BYTES
                        && !STREAMED.matcher(entry.getName()).matches()) {
                    throw UnreadableTable.tooLarge("has a part " + Wording.quoted(entry.getName())
                            + " that unpacks to more than the limit of " + (Limits.WORKBOOK_PART_BYTES >> 20) + " MB");
                }
            }
        } catch (IOException | IllegalArgumentException damage) {
            throw UnreadableTable.damaged();
        }
    }

    /** Stops soon after the most. */
    private static long unpackedSize(ZipFile zip, ZipEntry entry, long most) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return IOUtils.skip(in, most + 1);
        }
    }
}
