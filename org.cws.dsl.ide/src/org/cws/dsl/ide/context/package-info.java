/** The state of a file and its project during one request, and what surrounds a place in it. */
package org.cws.dsl.ide.context;
