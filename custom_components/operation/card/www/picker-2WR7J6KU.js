// Built from frontend/ by `npm run build`. Do not edit.
import{a as o}from"./chunk-BTKCHGER.js";import"./chunk-7E6V3C2S.js";import"./chunk-GGF2OEH3.js";import"./chunk-GETDBE4V.js";import"./chunk-QDZEQTUF.js";export{o as picker};
