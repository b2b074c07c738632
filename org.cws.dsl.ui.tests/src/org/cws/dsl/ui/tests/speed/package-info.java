/** What the benchmark measures in a real workbench. */
package org.cws.dsl.ui.tests.speed;
