/** Serves the editor services over the Language Server Protocol, for editors other than Eclipse. */
package org.cws.dsl.lsp;
