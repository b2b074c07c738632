package org.cws.dsl.ide.reading;

/** The parts of a source that an editor may colour differently. */
public enum Style {
    KEYWORD("Keywords"),
    PROPERTY("Properties"),
    DECLARATION("Names of mods, maps and rosters"),
    ELEMENT("Names of cities, rows and the like"),
    CHOICE("Choices"),
    NUMBER("Numbers and colours"),
    UNIT("Units"),
    TEXT("Quoted text"),
    ANNOTATION("@allow lines"),
    COMMENT("Comments"),
    DOC_COMMENT("Descriptions");

    private final String title;

    Style(String title) {
        this.title = title;
    }

    /** Its name on a page of preferences. */
    public String title() {
        return title;
    }
}
