package org.cws.dsl.ui;

import java.net.URL;
import java.util.function.Supplier;
import org.cws.dsl.diagnostic.Severity;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.DecorationOverlayIcon;
import org.eclipse.jface.viewers.IDecoration;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;

/** The pictures in the icons folder. */
public final class Icons {
    private Icons() {}

    public static ImageDescriptor descriptor(String name) {
        return ImageDescriptor.createFromURL(file(name));
    }

    /** Null if there is no such picture. */
    private static URL file(String name) {
        return FrameworkUtil.getBundle(Icons.class).getEntry("icons/" + name + ".png");
    }

    /** The shared image of a declaration or an element: the file in icons/keywords that has its keyword's name. */
    public static Image ofKeyword(String keyword) {
        String name = "keywords/" + keyword;
        return shared(name, () -> descriptor(file(name) == null ? "element" : name));
    }

    /** A shared image, not to be disposed of. */
    public static Image image(String name) {
        return shared(name, () -> descriptor(name));
    }

    /** A shared image with the workbench's mark of an error or a warning. */
    public static Image marked(String name, Severity severity) {
        ImageDescriptor mark = PlatformUI.getWorkbench()
                .getSharedImages()
                .getImageDescriptor(
                        severity == Severity.ERROR
                                ? ISharedImages.IMG_DEC_FIELD_ERROR
                                : ISharedImages.IMG_DEC_FIELD_WARNING);
        return shared(
                name + "/" + severity,
                () -> new DecorationOverlayIcon(descriptor(name), mark, IDecoration.BOTTOM_LEFT));
    }

    /** A shared square of one colour, given as 0xRRGGBB. */
    public static Image swatch(int colour) {
        return shared(
                "#" + colour,
                () -> ImageDescriptor.createFromImageDataProvider(zoom -> square(colour, 16 * zoom / 100)));
    }

    private static Image shared(String name, Supplier<ImageDescriptor> descriptor) {
        ImageRegistry registry = JFaceResources.getImageRegistry();
        String key = Settings.PLUGIN + "/" + name;
        if (registry.getDescriptor(key) == null) {
            registry.put(key, descriptor.get());
        }
        return registry.get(key);
    }

    private static ImageData square(int colour, int size) {
        ImageData data = new ImageData(size, size, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        for (int x = 0; x < size; x++) {
            for (int y = 0; y < size; y++) {
                int inset = Math.min(Math.min(x, y), size - 1 - Math.max(x, y)) * 16 / size;
                data.setPixel(x, y, inset > 2 ? colour : 0x808080);
                data.setAlpha(x, y, inset < 2 ? 0 : 255);
            }
        }
        return data;
    }
}
