/** The {@code cws} command: one class for each subcommand, and no language logic. */
package org.cws.dsl.cli;
