package org.cws.dsl.ide.assist;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.ProposalCandidate;
import org.cws.dsl.assist.Snippet;
import org.cws.dsl.compiler.UsePaths;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;

/** Offers the paths for a 'use' line: the project's sources, and those in the folder that is being typed. */
final class UsePathProposals {
    private UsePathProposals() {}

    static List<ProposalCandidate> offers(Snapshot snapshot, String typedFolder, Span typed) {
        ParsedSource user = snapshot.source();
        Set<Path> used = snapshot.compiler().linker().scope(user).uses().stream()
                .filter(use -> use.path().span().start() != typed.start())
                .map(use -> use.source().path())
                .collect(Collectors.toSet());
        List<Path> beside = UsePaths.resolve(
                        user.path(), typedFolder.isEmpty() ? "." : typedFolder, snapshot.workspace())
                .map(UsePathProposals::entries)
                .orElse(List.of());
        Stream<ParsedSource> near = beside.stream()
                .filter(SourceFinder::isSource)
                .flatMap(file -> Snapshot.readable(snapshot.workspace(), file).stream());
        Stream<ProposalCandidate> files = Stream.concat(near, snapshot.project().stream())
                .filter(source -> !used.contains(source.path()) && !snapshot.reaches(source, user))
                .map(source -> file(UsePaths.between(user.path(), source.path()), source))
                .sorted(Comparator.comparing(
                                (ProposalCandidate offer) -> offer.label().split("/").length)
                        .thenComparing(ProposalCandidate::label));
        Stream<ProposalCandidate> folders = beside.stream()
                .filter(entry -> Files.isDirectory(entry)
                        && !entry.getFileName().toString().startsWith("."))
                .map(folder -> typedFolder.replace('\\', '/') + folder.getFileName() + "/")
                .map(path -> new ProposalCandidate(
                        path,
                        Proposal.Kind.FILE,
                        "folder",
                        CommonSchema.USE.help(),
                        "\"" + path + Snippet.CARET + "\"",
                        ProposalCandidate.Rank.RARE));
        return Stream.concat(files, folders).toList();
    }

    private static ProposalCandidate file(String path, ParsedSource source) {
        String declared =
                Wording.allOf(source.declarations().stream().map(Node::title).toList());
        return ProposalCandidate.word(path, Proposal.Kind.FILE, declared, CommonSchema.USE.help())
                .inserting(Quoting.quote(path));
    }

    private static List<Path> entries(Path folder) {
        try {
            return SourceFinder.entries(folder);
        } catch (FileFailure noSuchFolder) {
            return List.of();
        }
    }
}
