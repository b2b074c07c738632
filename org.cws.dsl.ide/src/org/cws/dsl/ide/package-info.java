/** Editor services on text and offsets, shared by Eclipse and the language server. */
package org.cws.dsl.ide;
