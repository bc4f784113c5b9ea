#pragma once

#include <QCommandLineParser>
#include <QJsonObject>
#include <QSize>
#include <functional>
#include <span>
#include <vector>

#include "app/history/history.h"
#include "gpu/engine/engine.h"

namespace wg::cli {

enum class ExitStatus { Done = 0, CaseFailed = 1, BadInput = 2, NothingRan = 3, Interrupted = 130 };

/// There is no such device, or nothing that was asked for can run.
struct NothingToRun : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct ScreenshotRequest {
    QString page;
    QString view;  ///< Which of the page's charts or views; empty for the first.
    QString path;
    std::vector<RunRecord> runs;  ///< The last is shown, beside the others.
    QSize size;
    bool dark = false;
    double scale = 1;
};

struct PictureRequest {
    QString path;
    std::vector<RunRecord> runs;
    QString chart;  ///< "memory" or "transfer:2". Empty for the whole side-by-side card.
    bool dark = false;
};

/// What commands need from the layers that they may not see. main() provides it.
struct Services {
    std::function<EngineParts(const BackendOptions&)> engineParts;
    std::function<void(const ScreenshotRequest&)> screenshot;
    std::function<void(const PictureRequest&)> savePicture;
    /// Every chart of the runs, as SVG, for the HTML report.
    std::function<QStringList(std::span<const RunRecord>)> chartsAsSvg;
};

struct Invocation {
    const QCommandLineParser& parser;
    const Services& services;
    History history;

    [[nodiscard]] bool json() const { return parser.isSet("json"); }
    [[nodiscard]] QStringList arguments() const { return parser.positionalArguments(); }
    [[nodiscard]] Catalog catalog() const { return services.engineParts({}).catalog; }
};

/// What a command needs Qt to have started.
enum class Needs { Nothing, Fonts, DisplayIfAny };

struct Command {
    QString name;
    QString arguments;  ///< As in the usage line. Empty for a command that takes none.
    QString summary;
    QString help;
    QList<QCommandLineOption> options;
    Needs needs = Needs::Nothing;
    ExitStatus (*run)(const Invocation&) = nullptr;
};

QCommandLineOption jsonOption();

Command devicesCommand();
Command listCommand();
Command runCommand();
Command stabilityCommand();
Command showCommand();
Command historyCommand();
Command importCommand();
Command screenshotCommand();

}  // namespace wg::cli
