package org.cws.dsl.tools.diff;

/**
 * One way in which two definitions differ.
 *
 * @param subject the element or block, such as "Nashville"; empty for the definition itself
 * @param property what differs in it, such as "owner"
 * @param from what the first definition says, or nothing
 * @param to what the second says, or nothing
 * @param text the whole in the author's terms
 */
public record Difference(Kind kind, String subject, String property, String from, String to, String text) {
    /** What has happened on the way from the first definition to the second. */
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED,
        MOVED
    }
}
