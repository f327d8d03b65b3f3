using System;
using static Intermezzo.Native;

namespace Intermezzo
{
    // The picture, its input and its sounds.
    public sealed partial class Challenges
    {
        const int MaxSide = 8192;

        /// <summary>How to draw.</summary>
        public Look Look { get; set; }

        /// <summary>What <see cref="Draw"/> drew: red, green, blue and alpha, premultiplied, from the top row down. Only read it.</summary>
        public byte[] Pixels { get; private set; } = Array.Empty<byte>();

        /// <summary>Whether a menu or a game is on screen.</summary>
        public bool Showing => Answer(intermezzo_showing(handle));

        /// <summary>Brings <see cref="Pixels"/> up to date, and says whether they changed.</summary>
        public bool Draw(int width, int height)
        {
            if (width < 1 || height < 1 || width > MaxSide || height > MaxSide)
            {
                throw new IntermezzoException("a side of the picture must be from 1 to " + MaxSide);
            }
            if (Pixels.Length != 4 * width * height) Pixels = new byte[4 * width * height];
            return Answer(intermezzo_draw(handle, Pixels, width, height, Look));
        }

        /// <summary>Takes a gesture at a pixel, and says whether it was the picture's and not your game's.</summary>
        public bool Point(Gesture gesture, int x, int y) => Answer(intermezzo_point(handle, gesture, x, y));

        /// <summary>Takes a key by its meaning, which is a <see cref="Control"/>, and says whether it was used.</summary>
        public bool Press(string control) => Answer(intermezzo_press(handle, Bytes(control)));

        /// <summary>Takes a character of a move, or a backspace, and says whether it was used.</summary>
        public bool Type(char character) => !char.IsSurrogate(character) && Answer(intermezzo_type(handle, character));

        /// <summary>Takes the press of a gamepad's button, and says whether it was used.</summary>
        public bool Pad(PadButton button) => Answer(intermezzo_pad(handle, button));

        /// <summary>Says where a cell such as "e4" is, if it is in the picture.</summary>
        public (int X, int Y, int Width, int Height)? CellBounds(string cell)
        {
            var bounds = new int[4];
            if (!Answer(intermezzo_cell_bounds(handle, Bytes(cell), bounds))) return null;
            return (bounds[0], bounds[1], bounds[2], bounds[3]);
        }

        /// <summary>Returns a cue's WAV file, or null if it has none.</summary>
        public byte[] Sound(string cue)
        {
            int size = intermezzo_sound(handle, Bytes(cue), null, 0);
            if (!Answer(size)) return null;
            var wav = new byte[size];
            return Answer(intermezzo_sound(handle, Bytes(cue), wav, size)) ? wav : null;
        }
    }
}
