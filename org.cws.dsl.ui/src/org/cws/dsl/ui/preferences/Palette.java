package org.cws.dsl.ui.preferences;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.cws.dsl.ide.reading.Style;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.preference.PreferenceConverter;
import org.eclipse.jface.text.TextAttribute;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;

/** The colours of a source on a light or a dark background. */
public enum Palette {
    LIGHT,
    DARK;

    public static Palette on(RGB background) {
        return background.red * 3 + background.green * 6 + background.blue < 1280 ? DARK : LIGHT;
    }

    public String key(Style style) {
        return ("colour." + name() + "." + style.name()).toLowerCase(Locale.ROOT);
    }

    public Map<Style, TextAttribute> attributes() {
        Map<Style, TextAttribute> attributes = new EnumMap<>(Style.class);
        for (Style style : Style.values()) {
            int font = style == Style.KEYWORD || style == Style.DECLARATION ? SWT.BOLD : SWT.NORMAL;
            Color colour = new Color(PreferenceConverter.getColor(Settings.store(), key(style)));
            attributes.put(style, new TextAttribute(colour, null, font));
        }
        return attributes;
    }

    RGB standard(Style style) {
        int colour =
                switch (style) {
                    case KEYWORD -> pick(0x7F0055, 0xE0955A);
                    case PROPERTY -> pick(0x1750A8, 0x7DB8F2);
                    case DECLARATION, ELEMENT -> pick(0x00627A, 0x5FD3C0);
                    case CHOICE -> pick(0x7A3EB1, 0xCFA3F0);
                    case NUMBER -> pick(0xA34A00, 0xE5CB7A);
                    case UNIT -> pick(0x7A6240, 0xBFB08A);
                    case TEXT -> pick(0x0B7A28, 0x9BD08B);
                    case ANNOTATION -> pick(0x756F00, 0xC4C060);
                    case COMMENT -> pick(0x6A737D, 0x9AA3AB);
                    case DOC_COMMENT -> pick(0x3F5FBF, 0x93A8D6);
                };
        return new RGB(colour >> 16, colour >> 8 & 0xFF, colour & 0xFF);
    }

    private int pick(int light, int dark) {
        return this == LIGHT ? light : dark;
    }
}
