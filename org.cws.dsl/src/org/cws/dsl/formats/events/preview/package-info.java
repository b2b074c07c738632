/** Shows how often events happen, and which never do. */
package org.cws.dsl.formats.events.preview;
