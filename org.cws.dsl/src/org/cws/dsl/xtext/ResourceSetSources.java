package org.cws.dsl.xtext;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.IncrementalBuild;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.cws.Statement;
import org.cws.dsl.cws.TopLevelDeclaration;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.syntax.GrammarRules;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.syntax.ParsedSource;
import org.eclipse.emf.common.CommonPlugin;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.serializer.ISerializer;

/** Shows the models of one resource set to the compiler as its sources, and leads back from its results to them. */
final class ResourceSetSources extends AdapterImpl {
    private final Workspace workspace = new Workspace(Formats.LANGUAGE);

    private final Set<Path> unchecked = new LinkedHashSet<>();
    private final Map<Path, ParsedSource> sources = new HashMap<>();
    private final Map<Path, Resource> resources = new LinkedHashMap<>();
    private IncrementalBuild build = new IncrementalBuild(workspace);

    /** Up to date with the resource's set. The serializer gives the text of a model that was made or changed in memory. */
    static ResourceSetSources around(Resource resource, ISerializer serializer) {
        ResourceSet set = resource.getResourceSet();
        ResourceSetSources adapter =
                set == null ? null : (ResourceSetSources) EcoreUtil.getExistingAdapter(set, ResourceSetSources.class);
        if (adapter == null) {
            adapter = new ResourceSetSources();
            if (set != null) {
                set.eAdapters().add(adapter);
            }
        }
        adapter.follow(set == null ? List.of(resource) : List.copyOf(set.getResources()), serializer);
        return adapter;
    }

    /** A resource that is no file, such as one made in a test, has a path all the same. */
    static Path pathOf(Resource resource) {
        URI uri = resource.getResourceSet() == null
                ? resource.getURI()
                : resource.getResourceSet().getURIConverter().normalize(resource.getURI());
        URI file = uri.isPlatformResource() ? CommonPlugin.resolve(uri) : uri;
        return Workspace.key(Path.of(file.isFile() ? file.toFileString() : URI.decode(file.path())));
    }

    @Override
    public boolean isAdapterForType(Object type) {
        return type == ResourceSetSources.class;
    }

    private void follow(List<Resource> present, ISerializer serializer) {
        resources.clear();
        present.stream()
                .filter(resource -> CwsResource.rootOf(resource).isPresent())
                .forEach(resource -> resources.put(pathOf(resource), resource));
        if (!resources.keySet().containsAll(sources.keySet())) {
            // A build keeps a source for as long as its file exists.
            sources.keySet().forEach(workspace::close);
            sources.clear();
            unchecked.clear();
            build = new IncrementalBuild(workspace);
        }
        resources.forEach((path, resource) -> {
            ParsedSource source = CwsResource.asParsed(resource)
                    .orElseGet(() -> workspace.edit(
                            path,
                            serializer.serialize(CwsResource.rootOf(resource).orElseThrow())));
            if (sources.put(path, source) != source) {
                workspace.edit(source);
                unchecked.add(path);
            }
        });
    }

    Workspace workspace() {
        return workspace;
    }

    ParsedSource source(Resource resource) {
        return sources.get(pathOf(resource));
    }

    /** What a check of all the set's sources finds in one. */
    List<Diagnostic> diagnostics(Resource resource) throws FileFailure {
        build.update(List.copyOf(unchecked), definition -> {});
        unchecked.clear();
        return build.diagnostics(pathOf(resource));
    }

    /** The object of a declaration. Its file is loaded into the set if it is not there yet. */
    Optional<Statement> objectOf(Declaration declaration, ResourceSet set) {
        Path path = declaration.source().path();
        Resource resource = resources.get(path);
        if (resource == null && set != null) {
            resource = set.getResource(URI.createFileURI(path.toString()), true);
        }
        return Optional.ofNullable(resource).stream()
                .flatMap(found -> CwsResource.rootOf(found).orElseThrow().getStatements().stream())
                .filter(statement -> statement instanceof TopLevelDeclaration && isObjectOf(declaration, statement))
                .findFirst();
    }

    static boolean isObjectOf(Declaration declaration, Statement statement) {
        return GrammarRules.keywordOf(statement.eClass())
                        .equals(Optional.of(declaration.kind().keyword()))
                && statement.getName() != null
                && Names.normalized(statement.getName()).equals(declaration.name());
    }
}
