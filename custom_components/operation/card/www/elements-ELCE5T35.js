// Built from frontend/ by `npm run build`. Do not edit.
import{Va as a}from"./chunk-YI27GH3Z.js";export{a as register};
