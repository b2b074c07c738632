package org.cws.dsl.sheet;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.model.StylesTable;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.xml.sax.SAXException;

/** Reads an .xlsx workbook as a stream, so that one past the limits is refused before it fills the memory. */
final class XlsxReader {
    private final ReadOnlySharedStringsTable texts;
    private final StylesTable styles;
    private final Map<String, String> formats = new HashMap<>();

    private XlsxReader(ReadOnlySharedStringsTable texts, StylesTable styles) {
        this.texts = texts;
        this.styles = styles;
    }

    static <T> T read(Path file, SheetFile.Picker<T> picker) throws UnreadableTable {
        OPCPackage parts = null;
        try {
            parts = OPCPackage.open(file.toFile(), PackageAccess.READ);
            XSSFReader workbook = new XSSFReader(parts);
            XlsxReader reader = new XlsxReader(new ReadOnlySharedStringsTable(parts, false), workbook.getStylesTable());
            List<String> names = new ArrayList<>();
            for (XSSFReader.SheetIterator all = workbook.getSheetIterator();
                    all.hasNext();
                    names.add(all.getSheetName())) {
                all.next().close();
            }
            Set<String> hidden = hiddenSheets(workbook);
            XSSFReader.SheetIterator unread = workbook.getSheetIterator();
            return SheetFile.pick(picker, names, () -> {
                try (InputStream in = unread.next()) {
                    String name = unread.getSheetName();
                    return reader.readSheet(new SheetCells(name, hidden.contains(name)), parse(in));
                } catch (XMLStreamException damage) {
                    throw UnreadableTable.damaged();
                }
            });
        } catch (IOException | OpenXML4JException | SAXException | XMLStreamException | RuntimeException damage) {
            throw UnreadableTable.damaged();
        } finally {
            if (parts != null) {
                parts.revert();
            }
        }
    }

    /** Left to decode the bytes itself, the JDK's parser prints to the console when they are damaged. */
    private static XMLStreamReader parse(InputStream in) throws IOException, XMLStreamException {
        InputStream bare = BOMInputStream.builder().setInputStream(in).get();
        Reader decoded = new InputStreamReader(bare, StandardCharsets.UTF_8.newDecoder());
        return XMLHelper.newXMLInputFactory().createXMLStreamReader(decoded);
    }

    private static Set<String> hiddenSheets(XSSFReader workbook)
            throws IOException, OpenXML4JException, XMLStreamException {
        Set<String> hidden = new HashSet<>();
        try (InputStream in = workbook.getWorkbookData()) {
            XMLStreamReader xml = parse(in);
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT
                        && "sheet".equals(xml.getLocalName())
                        && says(xml, "state", "hidden", "veryHidden")) {
                    hidden.add(xml.getAttributeValue(null, "name"));
                }
            }
        }
        return hidden;
    }

    private static boolean says(XMLStreamReader xml, String attribute, String... values) {
        return Arrays.asList(values).contains(xml.getAttributeValue(null, attribute));
    }

    /** A row or cell that does not say where it is follows the one before. */
    private SheetCells readSheet(SheetCells sheet, XMLStreamReader xml) throws XMLStreamException, UnreadableTable {

        int row = -1;
        int column = -1;
        while (xml.hasNext()) {
            String element = xml.next() == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
            String place = element.isEmpty() ? null : xml.getAttributeValue(null, "r");
            if ("row".equals(element)) {
                row = place == null ? row + 1 : Integer.parseInt(place) - 1;
                column = -1;
                if (says(xml, "hidden", "1", "true")) {
                    sheet.hideRow(row);
                }
            } else if ("col".equals(element) && says(xml, "hidden", "1", "true")) {
                sheet.hideColumns(
                        Integer.parseInt(xml.getAttributeValue(null, "min")) - 1,
                        Integer.parseInt(xml.getAttributeValue(null, "max")) - 1);
            } else if ("c".equals(element)) {
                column = place == null ? column + 1 : new CellReference(place).getCol();
                readCell(xml, sheet, row, column);
            }
        }
        return sheet;
    }

    private void readCell(XMLStreamReader xml, SheetCells sheet, int row, int column)
            throws XMLStreamException, UnreadableTable {
        String kind = Objects.toString(xml.getAttributeValue(null, "t"), "n");
        String style = Objects.toString(xml.getAttributeValue(null, "s"), "0");
        StringBuilder content = new StringBuilder();
        boolean formula = false;
        boolean phonetic = false;
        while (xml.next() != XMLStreamConstants.END_ELEMENT || !"c".equals(xml.getLocalName())) {
            String element = xml.isStartElement() ? xml.getLocalName() : "";
            formula |= "f".equals(element);
            phonetic |= "rPh".equals(element);
            if ("v".equals(element) || "t".equals(element) && !phonetic) {
                content.append(xml.getElementText());
            }
        }
        String value = content.toString();
        if (formula) {
            sheet.noteFormula(row, column);
        }
        if (value.isEmpty()) {
            if (formula && !"str".equals(kind)) {
                sheet.putFault(row, column, "=...", "a formula whose value was never saved");
            }
            return;
        }
        switch (kind) {
            case "s" ->
                sheet.putText(
                        row, column, texts.getItemAt(Integer.parseInt(value)).getString());
            case "b" -> sheet.put(row, column, new Cell.Truth("1".equals(value) || "true".equals(value)));
            case "e" -> sheet.putError(row, column, value);
            case "n" -> {
                double number = Double.parseDouble(value);
                sheet.putNumber(row, column, formula ? SheetCells.shownResult(number) : number, format(style));
            }
            default -> sheet.putText(row, column, new XSSFRichTextString(value).getString());
        }
    }

    private String format(String style) {
        return formats.computeIfAbsent(style, index -> Optional.ofNullable(styles)
                .map(table -> table.getStyleAt(Integer.parseInt(index)))
                .map(found -> AutomaticNumberFormat.format(found.getDataFormat(), found.getDataFormatString()))
                .orElse(""));
    }
}
