// Built from frontend/ by `npm run build`. Do not edit.
import{a as o}from"./chunk-4ET23LEM.js";import"./chunk-GQYMK345.js";import"./chunk-XZQXER4R.js";import"./chunk-BJLINVQS.js";import"./chunk-WFPDL7WD.js";export{o as picker};
