/** What only our own workbench has. The bundle org.cws.dsl.branding registers it, so no other Eclipse meets it. */
package org.cws.dsl.ui.product;
