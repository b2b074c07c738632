/** Source text, spans and edits, and the wording of messages. */
package org.cws.dsl.text;
