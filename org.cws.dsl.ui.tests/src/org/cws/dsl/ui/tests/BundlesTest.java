package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.emf.ecore.EPackage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundlesTest {
    @Test
    void theWorkbenchKnowsTheModel() {
        assertEquals(
                "cws", EPackage.Registry.INSTANCE.getEPackage("urn:cws:dsl").getName());
    }

    /** POI is private to the core bundle, hence the reflection. */
    @ParameterizedTest
    @ValueSource(strings = {"org.apache.poi.hssf.usermodel.HSSFWorkbook", "org.apache.poi.xssf.usermodel.XSSFWorkbook"})
    void theEmbeddedLibrariesWriteAndReadAWorkbook(String name) throws Exception {
        Class<?> type = Platform.getBundle("org.cws.dsl").loadClass(name);
        Object written = type.getConstructor().newInstance();
        type.getMethod("createSheet", String.class).invoke(written, "Terrain");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        type.getMethod("write", OutputStream.class).invoke(written, bytes);

        Object read = type.getConstructor(InputStream.class).newInstance(new ByteArrayInputStream(bytes.toByteArray()));
        assertEquals("Terrain", type.getMethod("getSheetName", int.class).invoke(read, 0));
    }
}
