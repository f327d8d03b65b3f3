using System;

namespace Intermezzo
{
    /// <summary>What <see cref="Challenges"/> are opened from. Only the save's path is needed.</summary>
    public sealed class Opening
    {
        /// <summary>The file that keeps the player's games, the wallet and your data.</summary>
        public string SavePath { get; set; }

        /// <summary>The bytes of a settings file.</summary>
        public byte[] Settings { get; set; }

        /// <summary>Keys to lay over the settings, such as Arcade and Language.</summary>
        public OpenRequest Keys { get; set; }

        /// <summary>A skin's folder or zip.</summary>
        public string SkinPath { get; set; }

        /// <summary>The bytes of a skin's zip, for a game without loose files.</summary>
        public byte[] SkinZip { get; set; }
    }

    /// <summary>Something could not be opened, kept or started.</summary>
    public sealed class IntermezzoException : Exception
    {
        /// <summary>The message names the cause.</summary>
        public IntermezzoException(string message) : base(message) { }
    }

    /// <summary>How to draw.</summary>
    [Flags]
    public enum Look
    {
        /// <summary>Opaque, and dark or in the skin.</summary>
        None = 0,
        /// <summary>The light theme, if there is no skin.</summary>
        Light = 1,
        /// <summary>Your game shows through.</summary>
        Transparent = 2,
        /// <summary>Only a game's board, for a game with its own dialogue and buttons.</summary>
        BoardAlone = 4,
        /// <summary>Pieces jump, and there are no effects.</summary>
        ReducedMotion = 8,
    }

#pragma warning disable 1591 // the names say it all
    /// <summary>What a mouse or a finger does.</summary>
    public enum Gesture { Move, Down, Up, Abort, ScrollUp, ScrollDown }

    /// <summary>A gamepad's buttons, by their places. On an Xbox pad, south is A.</summary>
    public enum PadButton { Up, Down, Left, Right, South, East, West, North, Start }
}
