package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import org.cws.dsl.ide.typing.Brackets;
import org.cws.dsl.ide.typing.Comments;
import org.cws.dsl.ide.typing.Keystroke;
import org.cws.dsl.ide.typing.Typing;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypingTest {
    /** A semicolon stands for a line end, and a bar for the caret. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            'a {|}'             ~ ; ~ 'a {;    |;}'
            '  a { | }'         ~ ; ~ '  a {;      |;  }'
            'a { // b|;}'       ~ ; ~ 'a { // b;    |;}'
            '    a 1|'          ~ ; ~ '    a 1;    |'
            '    |'             ~ ; ~ ';    |'
            'a {;    b| }'      ~ ; ~ 'a {;    b;|}'
            'a "{"|'            ~ ; ~ 'a "{";|'
            '/**|;a'            ~ ; ~ '/**; * |; */;a'
            '/** a|; */'        ~ ; ~ '/** a; * |; */'
            'a |'               ~ { ~ 'a {|}'
            'a |;  b;}'         ~ { ~ 'a {|;  b;}'
            'a |b'              ~ { ~ 'a {|b'
            '// a |'            ~ ( ~ '// a (|'
            'a {|}'             ~ } ~ 'a {}|'
            'a { b {|}'         ~ } ~ 'a { b {}|}'
            '  a {;      |'     ~ } ~ '  a {;  }|'
            'rgb(1|)'           ~ ) ~ 'rgb(1)|'
            'use |'             ~ " ~ 'use "|"'
            'use "a|"'          ~ " ~ 'use "a"|'
            'use "|"'           ~ " ~ 'use ""|'
            'use "a|'           ~ " ~ 'use "a"|'
            """)
    void aKeyIndentsOrPairs(String before, String key, String after) {
        String text = before.replace("|", "").replace(';', '\n');
        int caret = before.indexOf('|');
        String typed = key.replace(';', '\n');
        Keystroke stroke = Typing.typed(text, caret, typed).orElse(new Keystroke(caret, caret, typed, caret + 1));
        assertEquals(
                after,
                new StringBuilder(text)
                        .replace(stroke.start(), stroke.end(), stroke.text())
                        .insert(stroke.caret(), '|')
                        .toString()
                        .replace('\n', ';'));
    }

    @Test
    void backspaceTakesBothHalvesOfAnEmptyPair() {
        assertEquals(Optional.of(new Keystroke(2, 4, "", 2)), Typing.backspace("a {}", 3));
        assertEquals(Optional.empty(), Typing.backspace("// {}", 4));
    }

    @Test
    void bracketsInTextsAndCommentsDoNotCount() {
        String text = "a { \"}\" /* { */ }";
        assertEquals(Optional.of(new Brackets.Pair(2, 16)), Brackets.at(text, 3));
        assertEquals(Optional.of(new Brackets.Pair(2, 16)), Brackets.at(text, 16));
        assertEquals(Optional.empty(), Brackets.at(text, 6));
    }

    @Test
    void togglingACommentTwiceChangesNothing() {
        String text = "  a {\r\n\r\n      b // c\r\n  }\r\n";
        String commented = TextEdit.apply(text, Comments.toggle(text, 3, text.indexOf("  }")));
        assertEquals("  // a {\r\n\r\n  //     b // c\r\n  }\r\n", commented);
        assertEquals(text, TextEdit.apply(commented, Comments.toggle(commented, 0, commented.indexOf('c'))));
    }
}
