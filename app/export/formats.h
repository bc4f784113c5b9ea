#pragma once

#include <span>

#include "app/export/report.h"

namespace wg {

enum class ExportFormat { Png, Svg, Html, Markdown, Csv, Json };

/// The ids are the files' suffixes.
inline constexpr Names<ExportFormat, 6> exportFormats{
    {{ExportFormat::Png, "png", translatable("Picture")},
     {ExportFormat::Svg, "svg", translatable("Vector picture")},
     {ExportFormat::Html, "html", translatable("Report with charts")},
     {ExportFormat::Markdown, "md", translatable("Markdown for forums")},
     {ExportFormat::Csv, "csv", translatable("Spreadsheet")},
     {ExportFormat::Json, "json", translatable("Warpgauge results")}}};

/// Throws InputError, which lists the suffixes.
ExportFormat formatOfPath(const QString& path);

/// Without a suffix, and with nothing in it that any system or shell takes for more than a letter.
QString fileNameFor(std::span<const RunRecord> runs);

struct Illustration {
    QString description;
    QByteArray svg;
};

QString asPlainText(const Report& report);
QString asMarkdown(const Report& report);
/// It loads nothing from anywhere else.
QString asHtml(const Report& report, std::span<const Illustration> illustrations);

/// A row for each result, in base units and ids. It does not follow the locale or the language.
QString asCsv(std::span<const RunRecord> runs);

}  // namespace wg
