package org.cws.dsl.games.flashpoint.audit;

import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.UsageError;

/** Knows which definitions a bitmap can be held against. */
public final class Auditable {
    private Auditable() {}

    public static boolean is(Format<?> format) {
        return format.schema() == TerrainSchema.TERRAIN;
    }

    public static Audit audit(Compiled<?> definition, Bitmap bitmap) throws Failure {
        if (definition.definition() instanceof TerrainSet terrain) {
            return new Audit(terrain, bitmap);
        }
        throw new UsageError(definition.title() + " is no terrain set, so it has no colours to audit");
    }
}
