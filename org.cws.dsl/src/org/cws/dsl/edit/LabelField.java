package org.cws.dsl.edit;

import java.util.List;
import java.util.Optional;

/** The text that the game shows for an element. */
record LabelField(Form form, String value) implements Field {
    @Override
    public String title() {
        return "label";
    }

    @Override
    public String help() {
        return "What the game calls it.";
    }

    @Override
    public List<String> choices() {
        return List.of();
    }

    @Override
    public Optional<String> objection(String typed) {
        return typed.isBlank() ? Optional.of("Enter a label.") : form.obstacle();
    }

    @Override
    public Change change(String typed) {
        return revision -> revision.relabel(form.blocks().get(0), typed.strip());
    }
}
