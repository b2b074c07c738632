package org.cws.dsl;

import org.cws.dsl.xtext.CwsCrossReferenceSerializer;
import org.cws.dsl.xtext.CwsDerivedStateComputer;
import org.cws.dsl.xtext.CwsGenerator;
import org.cws.dsl.xtext.CwsQualifiedNameConverter;
import org.cws.dsl.xtext.CwsQualifiedNameProvider;
import org.cws.dsl.xtext.CwsResource;
import org.cws.dsl.xtext.CwsResourceValidator;
import org.cws.dsl.xtext.CwsScopeProvider;
import org.cws.dsl.xtext.CwsValidator;
import org.eclipse.xtext.generator.IGenerator2;
import org.eclipse.xtext.naming.IQualifiedNameConverter;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.resource.DerivedStateAwareResourceDescriptionManager;
import org.eclipse.xtext.resource.IDerivedStateComputer;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.eclipse.xtext.serializer.tokens.ICrossReferenceSerializer;
import org.eclipse.xtext.service.SingletonBinding;
import org.eclipse.xtext.validation.IResourceValidator;

/** Binds Xtext's services onto the compiler that the command line and the editors use. */
public class CwsRuntimeModule extends AbstractCwsRuntimeModule {

    @Override
    public Class<? extends XtextResource> bindXtextResource() {
        return CwsResource.class;
    }

    public Class<? extends IDerivedStateComputer> bindIDerivedStateComputer() {
        return CwsDerivedStateComputer.class;
    }

    public Class<? extends IResourceDescription.Manager> bindIResourceDescriptionManager() {
        return DerivedStateAwareResourceDescriptionManager.class;
    }

    @Override
    public Class<? extends IScopeProvider> bindIScopeProvider() {
        return CwsScopeProvider.class;
    }

    @Override
    public Class<? extends IQualifiedNameProvider> bindIQualifiedNameProvider() {
        return CwsQualifiedNameProvider.class;
    }

    public Class<? extends IQualifiedNameConverter> bindIQualifiedNameConverter() {
        return CwsQualifiedNameConverter.class;
    }

    @SingletonBinding(eager = true)
    public Class<? extends CwsValidator> bindCwsValidator() {
        return CwsValidator.class;
    }

    public Class<? extends IResourceValidator> bindIResourceValidator() {
        return CwsResourceValidator.class;
    }

    public Class<? extends IGenerator2> bindIGenerator2() {
        return CwsGenerator.class;
    }

    public Class<? extends ICrossReferenceSerializer> bindICrossReferenceSerializer() {
        return CwsCrossReferenceSerializer.class;
    }
}
