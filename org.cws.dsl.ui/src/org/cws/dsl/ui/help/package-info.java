/** Shows and searches the manual, and tells Eclipse's help which entry explains a problem. */
package org.cws.dsl.ui.help;
