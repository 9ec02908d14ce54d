"""Pictures made of pixels: proved to be such, and written afresh."""

import io
import warnings
from contextlib import suppress

import PIL.Image
import PIL.ImageFile
import PIL.ImageOps

from gravepress.core import limits
from gravepress.core.problems import quoted
from gravepress.files.reader import FileError

# Enough for the width of a page at 300 pixels an inch.
LONGEST_SIDE = 2550
# And for a portrait.
SMALL_SIDE = 750

# Pillow reads many more, some by starting other programs.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def open_picture(content: bytes, name: str) -> PIL.Image.Image:
    # WeasyPrint, once loaded, tells Pillow to accept half a picture. It is only ever given whole ones.
    PIL.ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = PIL.Image.open(io.BytesIO(content), formats=_FORMATS)
            if picture.width * picture.height > limits.IMAGE_PIXELS:
                raise PIL.Image.DecompressionBombError
            picture.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            picture.load()
            PIL.ImageOps.exif_transpose(picture, in_place=True)
    except PIL.Image.DecompressionBombError:
        message = f"{quoted(name)} has more than {limits.IMAGE_PIXELS // 1_000_000} megapixels"
        raise FileError("limit", message, "scale it down") from None
    except Exception:  # Pillow's decoders raise many types for a damaged file.
        is_pointer = content.startswith(b"version https://git-lfs")
        help = "it is a Git LFS pointer: run git lfs pull" if is_pointer else "save it as PNG, JPEG, GIF, WebP or SVG"
        raise FileError("bad-image", f"{quoted(name)} is not an image that can be read", help) from None
    return picture


def is_see_through(picture: PIL.Image.Image) -> bool:
    return picture.has_transparency_data and picture.convert("RGBA").getchannel("A").getextrema() != (255, 255)


def republish(picture: PIL.Image.Image, longest: int = LONGEST_SIDE) -> tuple[bytes, str, tuple[int, int]]:
    """The file, its suffix and its size: scaled to what print needs, and with nothing in it but what shows."""
    is_clear, profile = picture.has_transparency_data, picture.info.get("icc_profile")
    is_photo = picture.format in ("JPEG", "MPO", "WEBP") and not is_clear
    if picture.mode.startswith("I"):
        picture = picture.point(lambda level: level / 256).convert("L")
    if is_clear or picture.mode not in ("L", "CMYK"):
        picture = picture.convert("RGBA" if is_clear else "RGB")
    picture.thumbnail((longest, longest))
    picture = _in_srgb(picture, profile) if profile else picture
    if picture.mode == "CMYK":
        picture = picture.convert("RGB")
    if is_clear:
        # An eraser leaves the colours under it, for any editor to bring back.
        picture.paste(0, mask=picture.getchannel("A").point(lambda opacity: 0 if opacity else 255))
    picture.info = {}
    saved = io.BytesIO()
    picture.save(saved, "JPEG" if is_photo else "PNG", quality=90)
    return saved.getvalue(), ".jpg" if is_photo else ".png", picture.size


def _in_srgb(picture: PIL.Image.Image, profile: bytes) -> PIL.Image.Image:
    """A profile that is damaged, or is for other kinds of colour, is ignored, as browsers ignore it."""
    from PIL import ImageCms

    with suppress(OSError, ImageCms.PyCMSError):
        own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        is_grey = own.profile.xcolor_space == "GRAY"
        colours = picture.convert("L" if is_grey else "CMYK" if picture.mode == "CMYK" else "RGB")
        converted = ImageCms.profileToProfile(colours, own, ImageCms.createProfile("sRGB"), outputMode="RGB")
        assert converted is not None
        if picture.mode == "RGBA":
            converted.putalpha(picture.getchannel("A"))
        return converted.convert("L") if picture.mode == "L" else converted
    return picture
