package org.cws.dsl.edit;

import java.util.List;
import java.util.Optional;

/** A value in a form, which stands for the same value in one or more blocks. */
public interface Field {
    /** What is shown where the blocks differ. */
    String VARIOUS = "(various)";

    String title();

    String help();

    /** As it is written in a source. */
    String value();

    /** All that may be entered; none if it takes any text. */
    List<String> choices();

    /** Why a text will not do, if so. */
    Optional<String> objection(String typed);

    /** For a text without objection. An empty one takes the value away. */
    Change change(String typed);
}
