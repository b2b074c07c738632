package org.cws.dsl.games.flashpoint.audit;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.spi.BitmapAuditor;

/** Audits for an editor. It decodes its bitmap once, and scans it again only when a colour has changed. */
public final class MapAuditor implements BitmapAuditor<TerrainSet> {
    private final Path bitmap;
    private Optional<Audit> last = Optional.empty();

    public MapAuditor(Path bitmap) {
        this.bitmap = bitmap;
    }

    private Audit audit(TerrainSet terrain) throws FileFailure {
        Pixels pixels =
                last.isPresent() ? last.get().pixels() : Bitmap.open(bitmap).decode();
        last = Optional.of(new Audit(terrain, pixels, last));
        return last.get();
    }

    @Override
    public List<Panel> panels(TerrainSet terrain) throws FileFailure {
        return AuditPanels.of(audit(terrain));
    }

    @Override
    public Path writePage(Compiled<TerrainSet> terrain, Path folder, Overwriting overwriting) throws FileFailure {
        Audit audit = audit(terrain.definition());
        AuditSignature signature = AuditSignature.of(terrain, audit.bitmap());
        String stem = FileNames.stem(bitmap) + "-audit";
        SafeOutput.requireInside(folder, stem + ".html");
        Path page = folder.resolve(stem + ".html");
        byte[] html = audit.page(Optional.empty(), signature);
        overwriting.write(page, html, signature.earlier(html));
        // Earlier releases wrote these, and they would now pass for current.
        for (String extension : List.of(".txt", ".png")) {
            Path outdated = folder.resolve(stem + extension);
            if (signature.isIn(outdated)) {
                SafeOutput.change(Map.of(outdated, Optional.empty()), SafeOutput.Mover.ATOMIC);
            }
        }
        return page;
    }
}
