#include "app/export/graphics.h"

#include "app/style/typography.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuick3D>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QRegularExpression>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#include <QVulkanFunctions>
#include <QVulkanInstance>
#endif

namespace clab {
namespace {

struct Findings {
    QString problem;
    bool accelerated = true;
};

Findings examineVulkan() {
#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
    QVulkanInstance instance;
    VkPhysicalDevice device = nullptr;
    std::uint32_t count = 1; // Qt takes the first
    if (instance.create())
        instance.functions()->vkEnumeratePhysicalDevices(instance.vkInstance(), &count, &device);
    if (device == nullptr)
        return {Graphics::tr("the 3D scene cannot be drawn, because Vulkan is not available. "
                             "Unset QSG_RHI_BACKEND, and start again.")};
    VkPhysicalDeviceProperties properties{};
    instance.functions()->vkGetPhysicalDeviceProperties(device, &properties);
    return {{}, properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU};
#else
    return {};
#endif
}

Findings examine() {
    const QString backend = qEnvironmentVariable("QMLSCENE_DEVICE", qEnvironmentVariable("QT_QUICK_BACKEND"));
    if (!(backend.isEmpty() || backend == "rhi") || !QSGRendererInterface::isApiRhiBased(QQuickWindow::graphicsApi()))
        return {Graphics::tr("the 3D scene cannot be drawn, because Qt Quick is set to its 2D renderer. "
                             "Unset QT_QUICK_BACKEND and QMLSCENE_DEVICE, and start again.")};
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::Null)
        return {Graphics::tr(
            "the 3D scene cannot be drawn, because QSG_RHI_BACKEND is 'null'. Unset it, and start again.")};
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::Vulkan)
        return examineVulkan();
    if (QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL)
        return {};
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface) || context.format().majorVersion() < 2)
        return {Graphics::tr("the 3D scene cannot be drawn, because OpenGL is not available. Install a graphics driver "
                             "(on Debian, libgl1-mesa-dri works without a graphics card), and start again.")};
    static const QRegularExpression software("llvmpipe|softpipe|swiftshader|software",
                                             QRegularExpression::CaseInsensitiveOption);
    const auto* renderer = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    return {{}, !software.match(QString::fromLatin1(renderer)).hasMatch()};
}

/// Before Qt 6.6 only OpenGL can draw the exports, and it is not the default on Windows and macOS.
void chooseApi() {
    const QSGRendererInterface::GraphicsApi api = QQuickWindow::graphicsApi();
    if (QT_VERSION >= QT_VERSION_CHECK(6, 6, 0) ||
        (api != QSGRendererInterface::Direct3D11 && api != QSGRendererInterface::Metal))
        return;
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
    QSurfaceFormat::setDefaultFormat(QQuick3D::idealSurfaceFormat()); // or macOS gives OpenGL 2.1
}

const Findings& findings() {
    static const Findings found = examine();
    return found;
}

} // namespace

void Graphics::prepare() {
    installFonts();
    // Qt's default gives letters coloured fringes, which show on a projector, and takes twice as long to draw.
    qputenv("QSG_DISTANCEFIELD_ANTIALIASING", "gray");
    // The gallery's few pictures would be all that Qt's atlas holds, which takes 8 MB or more and is never freed.
    qputenv("QSG_ATLAS_SIZE_LIMIT", "1");
    QQuickStyle::setStyle("Basic");
    chooseApi();
    // The rest of the window still works with the 2D renderer.
    if (!problem().isEmpty())
        QQuickWindow::setSceneGraphBackend("software");
}

QString Graphics::problem() {
    return findings().problem;
}

bool Graphics::accelerated() {
    return findings().accelerated;
}

} // namespace clab
