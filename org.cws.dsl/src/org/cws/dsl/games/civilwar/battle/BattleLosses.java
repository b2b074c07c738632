package org.cws.dsl.games.civilwar.battle;

/** What a battle costs each army. */
public record BattleLosses(Loss attacker, Loss defender) {}
