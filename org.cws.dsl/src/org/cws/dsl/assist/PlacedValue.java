package org.cws.dsl.assist;

import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Member;

/**
 * One value of a definition, and the place that it was read from.
 *
 * @param key what it shares with the same value of an equal definition; legacy files keep no names, so it holds none
 * @param title such as "city Atlanta: income 25"
 * @param member what explains it
 */
public record PlacedValue(String key, String title, Member member, Span place) {}
