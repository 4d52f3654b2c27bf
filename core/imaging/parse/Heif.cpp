// HEIC and AVIF. Beside its main picture, a file may hold thumbnails and maps of depth or gain.
#include "core/imaging/parse/Ffmpeg.h"

#include <opencv2/core.hpp>

#include <map>

namespace sonograde {
namespace {

class HeifReader : public Reader
{
public:
    explicit HeifReader(const Input &input) : m_name(input.name)
    {
        ffmpeg::Container file(input);
        m_picture = mainPicture(file);
        m_description.image.width = m_picture.cols;
        m_description.image.height = m_picture.rows;
        m_description.image.frames = 1;
    }

    cv::Mat frame(int) override { return m_picture; }

private:
    /// The corner of each tile, by the number of its stream.
    using Tiles = std::multimap<int, cv::Point>;

    cv::Mat mainPicture(ffmpeg::Container &file) const
    {
        const AVFormatContext &format = file.format();
        for (const AVStreamGroup *group :
             std::span(format.stream_groups, format.nb_stream_groups)) {
            if (group->type != AV_STREAM_GROUP_PARAMS_TILE_GRID
                || !(group->disposition & AV_DISPOSITION_DEFAULT))
                continue;
            const AVStreamGroupTileGrid &grid = *group->params.tile_grid;
            Tiles tiles;
            for (const auto &tile : std::span(grid.offsets, grid.nb_tiles)) {
                if (tile.idx >= group->nb_streams)
                    throw incomplete();
                tiles.emplace(group->streams[tile.idx]->index,
                              cv::Point(tile.horizontal - grid.horizontal_offset,
                                        tile.vertical - grid.vertical_offset));
            }
            return ffmpeg::Placement(nullptr, grid.coded_side_data, grid.nb_coded_side_data)
                .apply(assemble(file, tiles, {grid.width, grid.height}));
        }
        for (const AVStream *stream : file.streams()) {
            const AVCodecParameters &own = *stream->codecpar;
            if (own.codec_type == AVMEDIA_TYPE_VIDEO
                && stream->disposition & AV_DISPOSITION_DEFAULT)
                return ffmpeg::Placement(nullptr, own.coded_side_data, own.nb_coded_side_data)
                    .apply(assemble(file, {{stream->index, {}}}, {own.width, own.height}));
        }
        throw Error(Code::UnsupportedEncoding, m_name,
                    TEXT("Cause", "its main picture is of an unknown kind"));
    }

    cv::Mat assemble(ffmpeg::Container &file, Tiles tiles, cv::Size size) const
    {
        requireWithinLimits(m_name, size.width, size.height, 1);
        cv::Mat picture = cv::Mat::zeros(size, CV_8UC3);
        cv::Mat unwritten = cv::Mat::ones(size, CV_8U);
        ffmpeg::Converter converter(m_name);
        for (ffmpeg::Packet packet; !tiles.empty() && (packet = file.next());) {
            const auto [first, last] = tiles.equal_range(packet->stream_index);
            if (first == last)
                continue;
            ffmpeg::Codec codec(*file.streams()[packet->stream_index]->codecpar, m_name);
            const cv::Mat tile = converter.convert(*codec.decodeStill(*packet));
            for (auto use = first; use != last; ++use) {
                const cv::Rect place = cv::Rect(use->second, tile.size()) & cv::Rect({}, size);
                if (!place.empty()) {
                    tile(place - use->second).copyTo(picture(place));
                    unwritten(place) = 0;
                }
            }
            tiles.erase(first, last);
        }
        if (cv::hasNonZero(unwritten))
            throw incomplete();
        return picture;
    }

    Error incomplete() const
    {
        return Error(Code::Damaged, m_name, TEXT("Cause", "part of its picture is missing"));
    }

    std::string m_name;
    cv::Mat m_picture;
};

} // namespace

std::unique_ptr<Reader> openHeif(const Input &input)
{
    return std::make_unique<HeifReader>(input);
}

} // namespace sonograde
