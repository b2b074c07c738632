/** Tests the scenario rules against the real game, with random scenarios at the edges of what they accept. */
package org.cws.campaign;
