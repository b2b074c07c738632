package org.cws.dsl.ide.reading;

/** The parts of a source that an editor may colour differently. */
public enum Style {
    KEYWORD("Keywords"),
    PROPERTY("Properties"),
    DECLARATION("Names of declarations"),
    ELEMENT("Names of elements"),
    CHOICE("Enumerated values"),
    NUMBER("Numbers and colours"),
    UNIT("Units"),
    TEXT("Quoted text"),
    ANNOTATION("Annotations"),
    COMMENT("Comments"),
    DOC_COMMENT("Documentation comments");

    private final String title;

    Style(String title) {
        this.title = title;
    }

    /** Its name on a page of preferences. */
    public String title() {
        return title;
    }
}
